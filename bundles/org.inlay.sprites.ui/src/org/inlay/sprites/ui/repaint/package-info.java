/** The dialogs that keep sprites on their art when a sheet is repainted or cut into other cells. */
package org.inlay.sprites.ui.repaint;
