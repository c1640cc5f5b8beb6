/** Tests of the command line's contract: spellings, output and exit status. */
package org.inlay.cli.tests;
