/** Reads a model of any supported format, and keeps the reader inside the model's folder. */
package org.inlay.bake.formats;
