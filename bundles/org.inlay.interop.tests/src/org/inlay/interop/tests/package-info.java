/** Tests of the imports from artists' tools, and of the exports to Tiled and GIF. */
package org.inlay.interop.tests;
