import java.util.Scanner;

/** Wrong, for boj-1014: seats a student wherever one still fits. */
public class SeatingGreedy {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    for (int cases = input.nextInt(); cases > 0; cases--) {
      int rows = input.nextInt();
      int cols = input.nextInt();
      boolean[][] taken = new boolean[rows + 1][cols + 2];
      int students = 0;
      for (int r = 1; r <= rows; r++) {
        String line = input.next();
        for (int c = 1; c <= cols; c++) {
          boolean watched = taken[r][c - 1] || taken[r - 1][c - 1] || taken[r - 1][c + 1];
          taken[r][c] = line.charAt(c - 1) == '.' && !watched;
          if (taken[r][c])
            students++;
        }
      }
      System.out.println(students);
    }
  }
}
