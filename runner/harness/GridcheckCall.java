import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Calls a bare Solution class on each line of input, a board as nested lists. Argument: the method's name.
 */
public class GridcheckCall {
  public static void main(String[] args) throws Throwable {
    // As on the site, what the solution prints is not its answer.
    PrintWriter answers = new PrintWriter(System.out);
    System.setOut(System.err);
    Method method = Solution.class.getDeclaredMethod(args[0], char[][].class);
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null;) {
      String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
      char[][] board = new char[rows.length][];
      for (int row = 0; row < rows.length; row++)
        board[row] = rows[row].replace("\"", "").replace(",", "").toCharArray();
      try {
        answers.println(method.invoke(new Solution(), (Object) board));
      } catch (InvocationTargetException thrown) {
        throw thrown.getCause();
      }
    }
    answers.flush();
  }
}
