//! Enters raw mode and the alternate screen, and restores the terminal on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Holds a whole frame. Stdout alone writes a kilobyte at a time, which can show half of one.
const FRAME_BYTES: usize = 256 << 10;

pub struct Tty {
    /// Its own `Drop` panics when the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        // Restore the terminal before a panic's message is printed, or it would vanish with the
        // alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let tty = Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?),
        };
        enter_raw_screen()?;
        Ok(tty)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Makes the next `draw` paint every cell.
    pub fn clear(&mut self) -> io::Result<()> {
        self.terminal.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    /// Stops as Ctrl+Z would outside raw mode, and returns when the shell says `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enter_raw_screen()?;
        self.clear()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

fn enter_raw_screen() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // An old Windows console has no such mode.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show,
            DisableBracketedPaste
        );
        let _ = terminal::disable_raw_mode();
    }
}
