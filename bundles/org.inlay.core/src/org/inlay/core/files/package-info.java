/** A project's files: reading them, changing several as one, and noticing others' changes. Knows nothing of documents. */
package org.inlay.core.files;
