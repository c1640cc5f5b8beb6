/**
 * The Sovereign Engine as a target: lowering documents to its records, raising records to documents, and what it
 * demands of them. Uses {@code org.inlay.sprites}. {@code docs/sovereign.md} describes the engine's side.
 */
package org.inlay.sovereign.internal;
