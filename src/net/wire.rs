//! The handshake, and the encrypted frames after it.
//!
//! Each side first sends `sanmoku` and a byte with its version. Then comes Noise's handshake with a
//! pre-shared key, which is the hash of the secret. A frame is its length in two bytes, and its body.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use blake2::{Blake2s256, Digest};
use snow::{HandshakeState, StatelessTransportState};

use super::message::{Failure, Message};
use crate::record::Secret;

pub const VERSION: u8 = 1;
const GREETING: [u8; 8] = [b's', b'a', b'n', b'm', b'o', b'k', b'u', VERSION];
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// Several times what the largest game takes.
const LONGEST_FRAME: usize = 4096;
/// A line that has been silent for this long is taken to be dead.
pub const PATIENCE: Duration = Duration::from_secs(4);

/// One direction of a private stream.
pub struct Channel {
    pub stream: TcpStream,
    keys: Arc<StatelessTransportState>,
    frames: u64,
}

pub enum Refusal {
    /// Another try may do better.
    Io(io::Error),
    Final(Failure),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The guest's side. It returns the channels for reading and for writing.
pub fn call(mut stream: TcpStream, secret: Secret) -> Result<[Channel; 2], Refusal> {
    let mut noise = begin(&stream, secret, true)?;
    stream.write_all(&GREETING)?;
    match read_greeting(&mut stream)? {
        Some(VERSION) => {}
        other => return Err(Refusal::Final(other.map_or(Failure::NotSanmoku, Failure::Version))),
    }
    write_frame(&mut stream, |frame| noise.write_message(&[], frame))?;
    let answer = read_frame(&mut stream)?;
    noise.read_message(&answer, &mut []).map_err(|_| Refusal::Final(Failure::WrongSecret))?;
    let [reader, mut writer] = channels(stream, noise)?;
    writer.send(&Message::Ping)?;
    Ok([reader, writer])
}

/// The host's side.
pub fn answer(mut stream: TcpStream, secret: Secret) -> io::Result<[Channel; 2]> {
    let mut noise = begin(&stream, secret, false)?;
    let version = read_greeting(&mut stream)?.ok_or(io::ErrorKind::InvalidData)?;
    stream.write_all(&GREETING)?;
    if version != VERSION || noise.read_message(&read_frame(&mut stream)?, &mut []).is_err() {
        // An empty frame tells a friend who mistyped from one whose line dropped.
        write_frame(&mut stream, |_| Ok(0))?;
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    write_frame(&mut stream, |frame| noise.write_message(&[], frame))?;
    let [mut reader, writer] = channels(stream, noise)?;
    // Anybody could replay a first message. Only a frame under the new keys shows the secret.
    reader.receive()?;
    Ok([reader, writer])
}

fn begin(stream: &TcpStream, secret: Secret, is_caller: bool) -> io::Result<HandshakeState> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let key: [u8; 32] = Blake2s256::digest(format!("sanmoku {secret}")).into();
    let builder = NOISE
        .parse()
        .map(snow::Builder::new)
        .and_then(|builder| builder.psk(0, &key)?.prologue(&GREETING));
    builder
        .and_then(
            |builder| if is_caller { builder.build_initiator() } else { builder.build_responder() },
        )
        .map_err(broken)
}

fn broken(error: snow::Error) -> io::Error {
    io::Error::other(error.to_string())
}

/// The other side's version, if it is a sanmoku at all.
fn read_greeting(stream: &mut impl Read) -> io::Result<Option<u8>> {
    let mut greeting = [0; GREETING.len()];
    stream.read_exact(&mut greeting)?;
    let [name @ .., version] = greeting;
    Ok(GREETING.starts_with(&name).then_some(version))
}

fn channels(stream: TcpStream, noise: HandshakeState) -> io::Result<[Channel; 2]> {
    let keys = Arc::new(noise.into_stateless_transport_mode().map_err(broken)?);
    Ok([stream.try_clone()?, stream].map(|stream| Channel {
        stream,
        keys: Arc::clone(&keys),
        frames: 0,
    }))
}

fn write_frame(
    stream: &mut TcpStream,
    fill: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> io::Result<()> {
    let mut frame = [0; 2 + LONGEST_FRAME];
    let length = fill(&mut frame[2..]).map_err(broken)?;
    frame[..2].copy_from_slice(&(length as u16).to_be_bytes());
    stream.write_all(&frame[..2 + length])
}

fn read_frame(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 2];
    stream.read_exact(&mut length)?;
    let mut frame = match usize::from(u16::from_be_bytes(length)) {
        length @ ..=LONGEST_FRAME => vec![0; length],
        _ => return Err(io::ErrorKind::InvalidData.into()),
    };
    stream.read_exact(&mut frame).map(|()| frame)
}

impl Channel {
    pub fn send(&mut self, message: &Message) -> io::Result<()> {
        let (text, number) = (serde_json::to_vec(message)?, self.next_number());
        write_frame(&mut self.stream, |frame| self.keys.write_message(number, &text, frame))
    }

    pub fn receive(&mut self) -> io::Result<Message> {
        let (frame, mut text) = (read_frame(&mut self.stream)?, [0; LONGEST_FRAME]);
        let number = self.next_number();
        let length = self.keys.read_message(number, &frame, &mut text).map_err(broken)?;
        Ok(serde_json::from_slice(&text[..length])?)
    }

    /// Each frame's number is its nonce, so none can be dropped, repeated or moved unnoticed.
    fn next_number(&mut self) -> u64 {
        self.frames += 1;
        self.frames - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_greetings_and_frames() {
        crate::fuzz::each(&[b"sanmoku\x01\x00\x03abc\x00\x00\x10\x00"], 3000, |mut bytes| {
            let is_ours = bytes.starts_with(b"sanmoku");
            assert!(read_greeting(&mut bytes).ok().is_none_or(|it| it.is_some() == is_ours));
            while let Ok(frame) = read_frame(&mut bytes) {
                assert!(frame.len() <= LONGEST_FRAME);
            }
        });
    }
}
