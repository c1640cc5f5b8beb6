/** What the exports for game engines share. Each engine has a small bundle of its own over these parts. */
package org.inlay.engines;
