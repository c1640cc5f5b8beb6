/** Reads Aseprite's own files and its JSON exports. */
package org.inlay.interop.aseprite;
