# One image for each target: mapgen, world, player, combat, gateway and cli. See docs/deploying.md.
#   docker build --target player --tag echoes/player:0.1.0 .

FROM node:22-bookworm-slim AS node

FROM eclipse-temurin:25-jdk AS build
RUN apt-get update && apt-get install --yes --no-install-recommends curl unzip
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN ./echoes package --out /tmp/echoes.tar.gz \
 && mkdir /package \
 && tar -xzf /tmp/echoes.tar.gz --strip-components 1 -C /package

FROM eclipse-temurin:25-jre AS runtime
RUN useradd --uid 10001 --user-group --create-home echoes
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /home/echoes

FROM runtime AS cli
COPY --from=build /package/echoes /package/echoes-cli.jar /opt/echoes/
COPY --from=build /package/tools /opt/echoes/tools
COPY --from=build /package/lib /opt/echoes/lib
ENTRYPOINT ["/opt/echoes/echoes"]

FROM runtime AS service
ENV QUARKUS_HTTP_HOST=0.0.0.0
ENV QUARKUS_HTTP_PORT=8080
ENV QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
EXPOSE 8080
# In a small container the JVM would choose the serial collector, which stops play to clear the old part of the heap.
ENTRYPOINT ["java", "-XX:+UseG1GC", "-XX:MaxRAMPercentage=60", "-XX:+UseCompactObjectHeaders", "-XX:+ExitOnOutOfMemoryError", "--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow", "-jar", "/opt/service/quarkus-run.jar"]

FROM service AS mapgen
COPY --from=build /package/mapgen /opt/service

FROM service AS world
COPY --from=build /package/world /opt/service

FROM service AS player
COPY --from=build /package/player /opt/service

FROM service AS combat
COPY --from=build /package/combat /opt/service

FROM service AS gateway
COPY --from=build /package/gateway /opt/service
