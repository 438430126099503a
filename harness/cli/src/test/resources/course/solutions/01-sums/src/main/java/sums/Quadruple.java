package sums;

public final class Quadruple {
  public static int of(int number) {
    // BEGIN 01.2
    return Twice.of(Twice.of(number));
    // END 01.2
  }
}
