fn main() {
    // If the input starts with the number of tests, call `contest::run_tests(solve)` instead.
    contest::run(solve);
}
