/** Tests of differences and merges, in real git repositories. */
package org.inlay.versions.tests;
