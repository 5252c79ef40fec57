//! TLS in front of the stand-in, with a certificate from an authority that the test makes.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs;
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::Discord;

impl Discord {
    /// Sends the bot to HTTPS, and to WSS at the path `/tls`. Gives the authority's certificate.
    pub async fn switch_to_tls(&mut self) -> String {
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority.distinguished_name.push(DnType::CommonName, "the test's authority");
        let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap());
        let (authority, key) = (authority.unwrap(), KeyPair::generate().unwrap());
        let certificate = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        let chain = vec![certificate.signed_by(&key, &authority).unwrap().into()];
        let config = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into());
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));

        self.api_url = format!("https://{}", front(&self.api_url, acceptor.clone()).await);
        let gateway = front(&self.shared.gateway_url, acceptor).await;
        self.script().gateway_url = Some(format!("wss://{gateway}/tls"));
        authority.pem()
    }
}

/// Gives an address that speaks TLS, and passes all on to the plain server at `url`.
async fn front(url: &str, acceptor: TlsAcceptor) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let plain = url.split_once("://").unwrap().1.to_owned();
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            let (accepting, plain) = (acceptor.accept(socket), plain.clone());
            tokio::spawn(async move {
                let (mut outer, mut inner) = (accepting.await?, TcpStream::connect(plain).await?);
                tokio::io::copy_bidirectional(&mut outer, &mut inner).await
            });
        }
    });
    address
}
