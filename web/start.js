// Starts the game, or says why it cannot. This file is ES5, so that any browser can read it.

(function () {
  var TOO_OLD = "This browser is too old for BJACK. Update it, or use Chrome 88, Firefox 91, Safari 15.4 or later.";
  var NOT_STARTED = "BJACK did not start. Load this page again. If that does not help, the browser may be too old.";

  /** The newest features that the page uses. A browser that has these has the rest. */
  function isNewEnough() {
    if (!window.visualViewport) return false; // Firefox 91
    return CSS.supports("aspect-ratio", "1") && CSS.supports("overflow-wrap", "anywhere"); // Chrome 88, Safari 15.4
  }

  /**
   * The style sheets may be beyond this browser too, so the words have a style of their own.
   * @param {string} words
   */
  function giveUp(words) {
    var notice = document.createElement("p");
    notice.setAttribute("role", "alert");
    notice.style.cssText = "max-width: 30em; margin: 0 auto; padding: 6em 1.5em; color: #ff5; text-align: center";
    notice.textContent = words;
    document.body.style.background = "#000";
    document.body.textContent = "";
    document.body.appendChild(notice);
  }

  function start() {
    var couldNotParse = false;
    window.addEventListener("error", function (event) {
      if (event.error instanceof SyntaxError) couldNotParse = true;
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    script.onload = script.onerror = function () {
      var isCalling = document.body.hasAttribute("data-line");
      if (!isCalling) giveUp(couldNotParse ? TOO_OLD : NOT_STARTED);
    };
    document.head.appendChild(script);
  }

  if (isNewEnough()) start();
  else giveUp(TOO_OLD);
})();
