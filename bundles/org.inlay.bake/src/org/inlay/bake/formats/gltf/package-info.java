/** Reads glTF 2.0 through JglTF, once the file is known to be safe for it. */
package org.inlay.bake.formats.gltf;
