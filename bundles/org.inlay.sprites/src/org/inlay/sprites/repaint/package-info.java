/**
 * Keeps a sheet's sprites on their art when its image is repainted or cut into other cells. No id or number changes.
 */
package org.inlay.sprites.repaint;
