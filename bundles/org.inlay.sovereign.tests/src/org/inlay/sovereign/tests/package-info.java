/** Tests against the engine's own answers and shipped folders, and of building and syncing. */
package org.inlay.sovereign.tests;
