/** Imports from the tools that artists draw in; see {@code docs/importing.md}. */
package org.inlay.interop;
