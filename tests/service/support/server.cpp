#include "tests/service/support/server.h"

#include <llvm/ADT/StringRef.h>

#include <httplib.h>

namespace verifold::tests {

namespace {

constexpr time_t patienceSeconds = 60;

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int freePort() {
  int probe = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe, generic, size) != 0 || getsockname(probe, generic, &size) != 0)
    throw std::runtime_error("no free port");
  close(probe);
  return ntohs(address.sin_port);
}

Words serveCommand(Words flags) {
  flags.insert(flags.begin(), {VERIFOLD_PROGRAM, "serve", "--port", "0", "--jobs", "2"});
  return flags;
}

} // namespace

Caller::Caller(const std::string& url) : client(std::make_unique<httplib::Client>(url)) {
  std::signal(SIGPIPE, SIG_IGN);
  client->set_keep_alive(true);
  client->set_tcp_nodelay(true);
  client->set_read_timeout(patienceSeconds);
  // The certificates here are the tests' own. The program's client is tested against them separately.
  client->enable_server_certificate_verification(false);
}

Caller::~Caller() = default;

Reply Caller::call(const std::string& target, const std::string& body, const Headers& headers) {
  httplib::Headers sent(headers.begin(), headers.end());
  httplib::Result answer =
      body.empty() ? client->Get(target, sent) : client->Post(target, sent, body, "application/json");
  if (!answer) return {};
  return {answer->status, std::move(answer->body), {answer->headers.begin(), answer->headers.end()}};
}

Server::Server(const Scratch& scratch, Words flags, const Words& environment)
    : process(scratch, serveCommand(std::move(flags)), "", environment) {
  waitUntil("the server listens", [&] {
    if (process.err().find("error: ") != std::string::npos) throw std::runtime_error(process.err());
    return process.out().ends_with('\n');
  });
  url = llvm::StringRef(process.out()).rsplit(' ').second.trim();
  port = std::stoi(url.substr(url.rfind(':') + 1));
  contract.emplace(Caller(url).call("/openapi.json").json());
}

Reply Server::send(const std::string& target, const std::string& body, const Headers& headers) const {
  Reply reply = Caller(url).call(target, body, headers);
  if (reply.status)
    contract->require(body.empty() ? "get" : "post", target, body, reply.status,
                      reply.headers["Content-Type"], reply.body);
  return reply;
}

std::string Server::submit(const std::string& target, const Json& body) const {
  Reply reply = post(target, body, {{"Prefer", "respond-async"}});
  if (reply.status != 202) throw std::runtime_error("the job was not accepted: " + reply.body);
  return reply.headers.at("Location");
}

Json Server::awaitJob(const std::string& location) const {
  Json job;
  waitUntil(location + " ends", [&] {
    job = get(location).json();
    return job.at("state") == "done" || job.at("state") == "failed";
  });
  return job;
}

RawConnection::RawConnection(int port) : descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  timeval patience{.tv_sec = patienceSeconds};
  setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  sockaddr_in address = loopback(port);
  if (connect(descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
    throw std::runtime_error("cannot connect");
}

RawConnection::~RawConnection() { close(descriptor); }

void RawConnection::send(const std::string& bytes) const {
  ::send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::string RawConnection::receive(const std::string& end) const {
  std::string text;
  char buffer[4096];
  while (end.empty() || text.find(end) == std::string::npos) {
    ssize_t size = read(descriptor, buffer, sizeof buffer);
    if (size < 0 && errno == EAGAIN) throw std::runtime_error("timed out after receiving: " + text);
    if (size <= 0) break;
    text.append(buffer, size);
  }
  return text;
}

BrokerServer::BrokerServer(const Scratch& scratch) : port(freePort()), scratch(scratch) { restart(); }

void BrokerServer::restart() {
  process.emplace(scratch, Words{BROKER_PROGRAM, "--bind", "127.0.0.1", "--port", std::to_string(port),
                                 "--save", "", "--requirepass", "secret"});
  waitUntil("the broker listens",
            [&] { return process->out().find("Ready to accept") != std::string::npos; });
}

} // namespace verifold::tests
