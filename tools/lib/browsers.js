import { findProgram } from './shell.js';

/** Each browser's executable: the one that its setting names, or else the one on PATH, if any. */
export const browserPaths = {
  chromium:
    process.env.LANEWISE_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
  firefox: process.env.LANEWISE_FIREFOX ?? findProgram('firefox-esr', 'firefox'),
};

/** WebKitGTK's WebDriver server, if it is here with the virtual display that it needs. */
export const webKitDriver = findProgram('xvfb-run') && findProgram('WebKitWebDriver');
