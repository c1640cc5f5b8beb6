/** The program that the tests compile and run against the real libGDX. */
package probe;
