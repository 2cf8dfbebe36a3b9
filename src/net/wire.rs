//! The handshake, and the encrypted frames after it.
//!
//! Each side first sends `sanmoku` and a byte with its version. Then comes Noise's handshake with a
//! pre-shared key, which is the hash of the secret. A frame is its length in two bytes, and its body.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use blake2::{Blake2s256, Digest};
use snow::{HandshakeState, StatelessTransportState};

use super::message::{Failure, Message};
use crate::record::Secret;

pub const VERSION: u8 = 1;
const GREETING: [u8; 8] = [b's', b'a', b'n', b'm', b'o', b'k', b'u', VERSION];
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// The longest body of a frame, which is several times what the largest game takes.
const LONGEST_FRAME: usize = 4096;
const LENGTH_BYTES: usize = size_of::<u16>();
/// A line that has been silent for this long is taken to be dead.
pub const PATIENCE: Duration = Duration::from_secs(4);

/// Both directions of a private stream.
pub struct Channels {
    pub reader: Channel,
    pub writer: Channel,
}

/// One direction of a private stream.
pub struct Channel {
    stream: TcpStream,
    keys: Arc<StatelessTransportState>,
    /// How many frames have gone in this direction.
    frames: u64,
}

/// Why a guest has not got through.
pub enum Refusal {
    /// Another try may do better.
    Io(io::Error),
    /// Whatever answered will answer in the same way again.
    Final(Failure),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

enum Side {
    Guest,
    Host,
}

/// Does the guest's side of the handshake.
pub fn call(mut stream: TcpStream, secret: Secret) -> Result<Channels, Refusal> {
    configure(&stream)?;
    let mut noise = start_noise(secret, Side::Guest).map_err(noise_error)?;
    stream.write_all(&GREETING)?;
    match read_greeting(&mut stream)? {
        Some(VERSION) => {}
        Some(version) => return Err(Refusal::Final(Failure::Version(version))),
        None => return Err(Refusal::Final(Failure::NotSanmoku)),
    }
    write_frame(&mut stream, |body| noise.write_message(&[], body))?;
    if !read_handshake(&mut stream, &mut noise)? {
        return Err(Refusal::Final(Failure::WrongSecret));
    }
    let mut channels = Channels::new(stream, noise)?;
    channels.writer.send(&Message::Ping)?;
    Ok(channels)
}

/// Does the host's side of the handshake.
pub fn answer(mut stream: TcpStream, secret: Secret) -> io::Result<Channels> {
    configure(&stream)?;
    let mut noise = start_noise(secret, Side::Host).map_err(noise_error)?;
    let version = read_greeting(&mut stream)?.ok_or(ErrorKind::InvalidData)?;
    stream.write_all(&GREETING)?;
    if version != VERSION || !read_handshake(&mut stream, &mut noise)? {
        // An empty frame tells a friend who mistyped from one whose line dropped.
        write_frame(&mut stream, |_| Ok(0))?;
        return Err(ErrorKind::PermissionDenied.into());
    }
    write_frame(&mut stream, |body| noise.write_message(&[], body))?;
    let mut channels = Channels::new(stream, noise)?;
    // Anybody could replay a first message. Only a frame under the new keys shows the secret.
    channels.reader.receive()?;
    Ok(channels)
}

fn configure(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))
}

fn start_noise(secret: Secret, side: Side) -> Result<HandshakeState, snow::Error> {
    let key: [u8; 32] = Blake2s256::digest(format!("sanmoku {secret}")).into();
    let builder = snow::Builder::new(NOISE.parse()?).psk(0, &key)?.prologue(&GREETING)?;
    match side {
        Side::Guest => builder.build_initiator(),
        Side::Host => builder.build_responder(),
    }
}

fn noise_error(error: snow::Error) -> io::Error {
    io::Error::other(error.to_string())
}

/// Reads the other side's version, if it is a sanmoku at all.
fn read_greeting(stream: &mut impl Read) -> io::Result<Option<u8>> {
    let mut greeting = [0; GREETING.len()];
    stream.read_exact(&mut greeting)?;
    let [name @ .., version] = greeting;
    Ok(GREETING.starts_with(&name).then_some(version))
}

/// Reads the other side's part of the handshake, and says whether it was made with our secret.
fn read_handshake(stream: &mut TcpStream, noise: &mut HandshakeState) -> io::Result<bool> {
    let body = read_frame(stream)?;
    Ok(noise.read_message(&body, &mut []).is_ok())
}

/// Sends a frame. `fill` writes its body into a buffer, and returns the body's length.
fn write_frame(
    stream: &mut TcpStream,
    fill: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> io::Result<()> {
    let mut frame = [0; LENGTH_BYTES + LONGEST_FRAME];
    let (header, body) = frame.split_at_mut(LENGTH_BYTES);
    let length = fill(body).map_err(noise_error)?;
    header.copy_from_slice(&(length as u16).to_be_bytes());
    stream.write_all(&frame[..LENGTH_BYTES + length])
}

/// Reads a frame, and returns its body.
fn read_frame(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut header = [0; LENGTH_BYTES];
    stream.read_exact(&mut header)?;
    let length = usize::from(u16::from_be_bytes(header));
    if length > LONGEST_FRAME {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut body = vec![0; length];
    stream.read_exact(&mut body)?;
    Ok(body)
}

impl Channels {
    /// Takes over a stream whose handshake is complete.
    fn new(stream: TcpStream, noise: HandshakeState) -> io::Result<Self> {
        let keys = Arc::new(noise.into_stateless_transport_mode().map_err(noise_error)?);
        let reader = Channel { stream: stream.try_clone()?, keys: Arc::clone(&keys), frames: 0 };
        let writer = Channel { stream, keys, frames: 0 };
        Ok(Self { reader, writer })
    }
}

impl Channel {
    pub fn send(&mut self, message: &Message) -> io::Result<()> {
        let json = serde_json::to_vec(message)?;
        let nonce = self.next_nonce();
        write_frame(&mut self.stream, |body| self.keys.write_message(nonce, &json, body))
    }

    pub fn receive(&mut self) -> io::Result<Message> {
        let body = read_frame(&mut self.stream)?;
        let nonce = self.next_nonce();
        let mut json = [0; LONGEST_FRAME];
        let length = self.keys.read_message(nonce, &body, &mut json).map_err(noise_error)?;
        Ok(serde_json::from_slice(&json[..length])?)
    }

    /// Shuts down the stream, which both channels share. It may have been shut down already.
    pub fn shut_down(&self, how: Shutdown) {
        let _ = self.stream.shutdown(how);
    }

    /// Each frame's number is its nonce, so none can be dropped, repeated or moved unnoticed.
    fn next_nonce(&mut self) -> u64 {
        let nonce = self.frames;
        self.frames += 1;
        nonce
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_greetings_and_frames() {
        crate::fuzz::each(&[b"sanmoku\x01\x00\x03abc\x00\x00\x10\x00"], 3000, |mut bytes| {
            let is_ours = bytes.starts_with(b"sanmoku");
            if let Ok(version) = read_greeting(&mut bytes) {
                assert_eq!(version.is_some(), is_ours);
            }
            while let Ok(frame) = read_frame(&mut bytes) {
                assert!(frame.len() <= LONGEST_FRAME);
            }
        });
    }
}
