/** Tests of pixels and image files. */
package org.inlay.graphics.tests;
