/** Tests of the Crossfire names, import, export and lint, on small trees of their own and on the real one. */
package org.inlay.crossfire.tests;
