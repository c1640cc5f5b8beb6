/** Tests of what is shipped, in processes of their own: the archive, the update site and the example plug-in. */
package org.inlay.distribution.tests;
