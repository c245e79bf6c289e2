/// The input is a file, so use this in place of `std::io::stdin`.
pub fn stdin() -> InputFile {
    InputFile
}

pub struct InputFile;

impl InputFile {
    /// `Io` has a buffer already. This one holds a single byte, so that it never reads ahead.
    pub fn lock(&self) -> io::BufReader<InputFile> {
        io::BufReader::with_capacity(1, InputFile)
    }

    pub fn read_line(&self, line: &mut String) -> io::Result<usize> {
        io::BufRead::read_line(&mut self.lock(), line)
    }

    pub fn lines(self) -> io::Lines<io::BufReader<InputFile>> {
        io::BufRead::lines(self.lock())
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut io = lock();
        io.peek(0);
        let len = (&io.input[io.position..]).read(buffer)?;
        io.position += len;
        Ok(len)
    }
}
