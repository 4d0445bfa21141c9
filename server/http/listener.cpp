#include "server/http/listener.h"

#include "server/pool/sleep.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>

#include <httplib.h>

namespace verifold {

namespace {

/// cpp-httplib gives each connection a thread. With the broker's connections this stays below the 1,024
/// descriptors that `select` can watch.
constexpr size_t mostConnections = 512;
constexpr time_t silenceSeconds = 5;
/// A body gets this long, and more as it arrives.
constexpr double bodyGraceSeconds = 10;
constexpr double slowestBytesPerSecond = 32 << 10;
/// The bodies of all requests together may be this many times the largest one.
constexpr size_t bodiesHeld = 4;

/// One request's body, counted against the memory for all of them until it is answered.
class Body {
public:
  Body(const httplib::Request& request, const httplib::ContentReader* reader, size_t limit,
       std::atomic<size_t>& allBytes)
      : request(request), reader(reader), limit(limit), allBytes(allBytes),
        isPending(request.has_header("Transfer-Encoding") || declaredSize()) {}
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;
  ~Body() { allBytes -= counted; }

  std::string read() {
    if (declaredSize() > limit) throw tooLarge();
    if (request.is_multipart_form_data()) throw Error("bad_json", "the body must be JSON, not a form");
    std::string bytes;
    receive([&](std::string_view piece) {
      counted += piece.size();
      allBytes += piece.size();
      if (allBytes > bodiesHeld * limit)
        refusal.emplace(codes::busy, "the server holds too many large requests; try again soon");
      if (!refusal) bytes += piece;
    });
    if (refusal) throw Error(*refusal);
    return bytes;
  }

  /// A client that is still sending may miss an early answer, so an unread body of a fair size is read first.
  /// Returns whether the connection is at the start of the next request.
  bool finish() {
    if (reader && declaredSize() <= limit && !request.is_multipart_form_data())
      receive([](std::string_view) {});
    return !isPending;
  }

private:
  size_t declaredSize() const {
    size_t size = 0;
    return !request.has_header("Content-Length") ||
                   llvm::to_integer(request.get_header_value("Content-Length"), size, 10)
               ? size
               : SIZE_MAX;
  }

  Error tooLarge() const {
    return {"too_large",
            "the body is larger than this server's limit of " + std::to_string(limit >> 20) + " MiB"};
  }

  void receive(const std::function<void(std::string_view)>& take) {
    if (!isPending || !reader) return;
    auto start = Clock::now();
    size_t received = 0;
    isPending = !(*std::exchange(reader, nullptr))([&](const char* data, size_t size) {
      received += size;
      if (received > limit || secondsSince(start) > bodyGraceSeconds + received / slowestBytesPerSecond)
        return false;
      take({data, size});
      return true;
    });
    if (!isPending) return;
    if (received > limit)
      refusal = tooLarge();
    else if (secondsSince(start) < silenceSeconds)
      refusal.emplace("bad_request", "the body is cut short, or wrongly encoded");
    else
      refusal.emplace("too_slow", "the body came too slowly");
  }

  const httplib::Request& request;
  const httplib::ContentReader* reader;
  const size_t limit;
  std::atomic<size_t>& allBytes;
  bool isPending;
  size_t counted = 0;
  std::optional<Error> refusal;
};

void log(const httplib::Request& request, const HttpResponse& response, double seconds) {
  constexpr size_t longestPath = 200;
  double now = std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
  Json line = {{"time", std::round(now * 1e3) / 1e3},
               {"client", request.remote_addr},
               {"method", request.method.substr(0, longestPath)},
               {"path", request.path.substr(0, longestPath)},
               {"status", response.status},
               {"ms", std::round(seconds * 1e5) / 1e2}};
  if (!response.subject.empty()) line[response.status < 400 ? "id" : "error"] = response.subject;
  std::cerr << line.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

void send(HttpResponse response, bool hangUp, httplib::Response& out) {
  out.status = response.status;
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  out.set_header("X-Content-Type-Options", "nosniff");
  if (!hangUp) {
    out.set_header("Content-Type", response.contentType);
    out.body = std::move(response.body);
    return;
  }
  // What is left of a body must never be read as a request. A provider that fails is the one way in which a
  // handler can make cpp-httplib close the connection.
  out.set_content_provider(response.body.size(), response.contentType,
                           [body = response.body](size_t, size_t, httplib::DataSink& sink) {
                             sink.write(body.data(), body.size());
                             return false;
                           });
}

} // namespace

struct Listener::Socket {
  std::unique_ptr<httplib::Server> server;
  std::string url;
};

Listener::Listener(const Endpoint& endpoint) : socket(std::make_unique<Socket>()) {
  bool isSecure = !endpoint.certificateFile.empty() || !endpoint.keyFile.empty();
  socket->server = isSecure ? std::make_unique<httplib::SSLServer>(endpoint.certificateFile.c_str(),
                                                                   endpoint.keyFile.c_str())
                            : std::make_unique<httplib::Server>();
  httplib::Server& server = *socket->server;
  if (!server.is_valid())
    throw Error("bad_option", "--tls-cert and --tls-key must name a certificate and its key, in PEM files");
  if (endpoint.port > UINT16_MAX) throw Error("bad_option", "the port must be at most 65535");

  server.new_task_queue = [] { return new httplib::ThreadPool(mostConnections); };
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(100000);
  server.set_keep_alive_timeout(silenceSeconds);
  server.set_read_timeout(silenceSeconds);
  server.set_write_timeout(silenceSeconds);
  server.set_payload_max_length(SIZE_MAX);
  // The default, SO_REUSEPORT, would let a second server share the port in silence.
  int descriptor = -1;
  server.set_socket_options([&](int candidate) {
    int on = 1;
    setsockopt(descriptor = candidate, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  int port = static_cast<int>(endpoint.port);
  errno = 0;
  if (!endpoint.port) port = server.bind_to_any_port(endpoint.host);
  if (endpoint.port ? !server.bind_to_port(endpoint.host, port) : port < 0)
    throw Error("cannot_listen", "cannot listen on " + endpoint.host + " port " +
                                     std::to_string(endpoint.port) + ": " +
                                     (descriptor < 0 ? "the host is not known" : llvm::sys::StrError()));
  // The library's backlog of 5 makes a burst of clients wait a second.
  ::listen(descriptor, SOMAXCONN);
  std::string host = endpoint.host.find(':') == std::string::npos ? endpoint.host : "[" + endpoint.host + "]";
  socket->url = (isSecure ? "https://" : "http://") + host + ":" + std::to_string(port);
}

Listener::~Listener() = default;

const std::string& Listener::url() const { return socket->url; }

void Listener::serve(Api& api, const std::stop_token& stop) {
  using Handled = httplib::Server::HandlerResponse;
  httplib::Server& server = *socket->server;
  std::atomic<size_t> bodyBytes = 0;
  auto handle = [&](const httplib::Request& request, httplib::Response& out,
                    const httplib::ContentReader* reader) {
    auto start = Clock::now();
    // cpp-httplib would cut the answer to a Range, or drop it. It only lends its own request as const.
    const_cast<httplib::Request&>(request).ranges.clear();
    Body body(request, reader, size_t{api.limits.bodyMiB} << 20, bodyBytes);
    HttpResponse response =
        api.answer({.method = request.method,
                    .path = request.path,
                    .query = request.params,
                    .header = [&](const char* name) { return request.get_header_value(name); },
                    .readBody = [&] { return body.read(); }});
    bool hangUp = !body.finish();
    api.metrics.countRequest(response.route, response.status, secondsSince(start));
    log(request, response, secondsSince(start));
    send(std::move(response), hangUp, out);
  };
  // Only a handler with a reader can limit a body as it arrives. The paths are short: std::regex recurses.
  auto hasReader = [](const httplib::Request& request) {
    return request.method == "POST" && request.path.size() < 64 &&
           llvm::all_of(request.path, llvm::isPrint) &&
           (request.has_header("Content-Length") || request.has_header("Transfer-Encoding"));
  };
  server.Post(".*", [&](const httplib::Request& request, httplib::Response& out,
                        const httplib::ContentReader& reader) { handle(request, out, &reader); });
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& out) {
    if (hasReader(request) && request.get_header_value("Content-Length") != "0") return Handled::Unhandled;
    handle(request, out, nullptr);
    return Handled::Handled;
  });
  server.set_error_handler(
      httplib::Server::HandlerWithResponse([](const httplib::Request& request, httplib::Response& out) {
        if (out.has_header("Content-Type")) return Handled::Unhandled;
        HttpResponse response =
            errorResponse({"bad_request", "the request is not well-formed HTTP, or its head is too long"});
        log(request, response, 0);
        send(std::move(response), /*hangUp=*/true, out);
        return Handled::Handled;
      }));

  // `stop` does nothing until the server is running.
  std::jthread stopper([&](const std::stop_token& done) {
    while (sleepUnlessStopped(0.05, done))
      if (stop.stop_requested() && server.is_running()) return server.stop();
  });
  if (!server.listen_after_bind())
    throw Error(codes::internal, "cannot accept connections: " + llvm::sys::StrError());
}

} // namespace verifold
