/**
 * The Sovereign Engine as a target: converts documents to the engine's records and back, and checks the engine's
 * requirements. Uses {@code org.inlay.sprites}. {@code docs/sovereign.md} describes the engine's side.
 */
package org.inlay.sovereign.internal;
