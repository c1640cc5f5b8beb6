/** Tests of documents, the index and change sets, through the built-in types and one from a plain {@code .ecore}. */
package org.inlay.core.tests;
