/** Tests of the rules, drawing and operations of sheets, animations, tiles and materials. */
package org.inlay.sprites.tests;
