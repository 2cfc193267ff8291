"""TLS 1.3 with a self-signed certificate, which a guest knows by the fingerprint in its invitation."""

import secrets
import ssl
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory


def new_certificate() -> tuple[str, str]:
    """Return a certificate and its private key, in PEM. It says nothing of the machine, and never expires."""
    # Only a new game needs this library, which is slow to import.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, secrets.token_hex(8))])
    since, until = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), since, until)
    pem = serialization.Encoding.PEM
    private_key = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return builder.sign(key, hashes.SHA256()).public_bytes(pem).decode(), private_key.decode()


def fingerprint(certificate: str | bytes) -> str:
    """Return the SHA-256 of a certificate that is given in PEM or in DER."""
    return sha256(ssl.PEM_cert_to_DER_cert(certificate) if isinstance(certificate, str) else certificate).hexdigest()


def server_context(certificate: str, private_key: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version, context.num_tickets = ssl.TLSVersion.TLSv1_3, 0
    # The standard library reads keys only from files. Nobody else can open this folder.
    with TemporaryDirectory() as folder:
        path = Path(folder, "host.pem")
        path.write_text(f"{certificate}\n{private_key}", encoding="ascii")
        context.load_cert_chain(path, password="")  # With none, a forged save could make OpenSSL ask for one.
    return context


def client_context() -> ssl.SSLContext:
    """Return a context that trusts no authority. The caller must check the fingerprint before it sends a secret."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
