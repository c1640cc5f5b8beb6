/** Opens a model of any format, and keeps its reader within the model's folder. */
package org.inlay.bake.formats;
