groups:
  - name: timemory
    rules:
      # Seconds of self time a second, over the whole fleet.
      - record: timemory_path:self_time:top10
        expr: topk(10, sum by (timemory_path) (rate(timemory_path_self_time_total[5m])))
      - record: timemory_path:duration:p99
        expr: histogram_quantile(0.99, sum by (timemory_path, le) (rate(timemory_path_duration_bucket[5m])))
