# node examples/fleet/instance.js 9464 &
# node examples/fleet/instance.js 9465 &
# prometheus --config.file=examples/fleet/prometheus.yml --web.listen-address=127.0.0.1:9090
global:
  scrape_interval: 1s
  evaluation_interval: 1s

scrape_configs:
  - job_name: shop
    static_configs:
      - targets: ["127.0.0.1:9464", "127.0.0.1:9465"]

rule_files:
  - rules.yml
