/** The tests that run inside an installation. The distribution's tests add this bundle to it; it is not shipped. */
package org.inlay.distribution.testkit;
