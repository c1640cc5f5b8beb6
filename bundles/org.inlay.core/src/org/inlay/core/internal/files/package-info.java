/** Safe writing: the lock and the journal behind every change set. */
package org.inlay.core.internal.files;
