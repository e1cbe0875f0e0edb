fn main() {
    common::inline::build_script();
}
