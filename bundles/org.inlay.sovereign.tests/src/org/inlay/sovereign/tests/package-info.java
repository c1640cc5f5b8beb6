/** Tests against the engine's own results and the data folders that it ships, and tests of building and syncing. */
package org.inlay.sovereign.tests;
