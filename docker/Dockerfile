# Build from the top of the checkout: docker build -f docker/Dockerfile -t verifold .

FROM mambaorg/micromamba:2-debian12-slim AS build
USER root
WORKDIR /src
# The toolchain changes rarely, so it gets a layer of its own.
COPY environment.yml .
COPY scripts/toolchain.sh scripts/
RUN bash -ec 'source scripts/toolchain.sh'
COPY . .
RUN scripts/build && docker/stage build/verifold /stage

FROM debian:12-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates libssl3 && rm -r /var/lib/apt/lists
COPY --from=build /stage /opt/verifold
RUN useradd --system --uid 10001 --create-home --home-dir /var/lib/verifold verifold
ENV PATH=/opt/verifold/bin:$PATH XDG_CACHE_HOME=/var/lib/verifold
USER 10001
WORKDIR /var/lib/verifold
EXPOSE 8080
ENTRYPOINT ["verifold"]
# This refuses to start without VERIFOLD_TOKEN.
CMD ["serve", "--host", "0.0.0.0"]
