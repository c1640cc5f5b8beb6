/** Tests of the model readers, loops, the rasteriser and recipes. */
package org.inlay.bake.tests;
