/** The export for Phaser and PixiJS. */
package org.inlay.web;
