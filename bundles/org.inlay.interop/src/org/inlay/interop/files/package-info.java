/** Finds and parses the files of other tools. */
package org.inlay.interop.files;
