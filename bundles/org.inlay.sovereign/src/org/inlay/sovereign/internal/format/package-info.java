/**
 * The engine's four JSON files as records. They are read as leniently as the engine reads them, and written byte for
 * byte as it writes them. This package does not depend on documents.
 */
package org.inlay.sovereign.internal.format;
