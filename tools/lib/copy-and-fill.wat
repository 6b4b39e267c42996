;; memory.copy and memory.fill, in plain loads and stores. See finish-wasm.js.

;; The ranges may overlap: each byte is loaded before any store can reach it.
(func $copy_bytes (param $to i32) (param $from i32) (param $count i32)
  (local $at i32) (local $last i32) (local $end v128)
  (if (i32.lt_u (local.get $count) (i32.const 16))
    (then (return (call $copy_few_bytes (local.get $to) (local.get $from) (local.get $count)))))
  (local.set $last (i32.sub (local.get $count) (i32.const 16)))

  ;; Backwards if the target starts inside the source. The first vector may overlap the second.
  (if (i32.lt_u (i32.sub (local.get $to) (local.get $from)) (local.get $count))
    (then
      (local.set $end (v128.load (local.get $from)))
      (loop $previous
        (v128.store (i32.add (local.get $to) (local.get $last))
          (v128.load (i32.add (local.get $from) (local.get $last))))
        (local.set $last (i32.sub (local.get $last) (i32.const 16)))
        (br_if $previous (i32.gt_s (local.get $last) (i32.const 0))))
      (return (v128.store (local.get $to) (local.get $end)))))

  (local.set $end (v128.load (i32.add (local.get $from) (local.get $last))))
  (loop $next
    (v128.store (i32.add (local.get $to) (local.get $at))
      (v128.load (i32.add (local.get $from) (local.get $at))))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (br_if $next (i32.lt_u (local.get $at) (local.get $last))))
  (v128.store (i32.add (local.get $to) (local.get $last)) (local.get $end)))

(func $copy_few_bytes (param $to i32) (param $from i32) (param $count i32)
  (local $step i32)
  (local.set $step (i32.const 1))
  (if (i32.lt_u (local.get $from) (local.get $to))
    (then
      (local.set $step (i32.const -1))
      (local.set $to (i32.add (local.get $to) (i32.sub (local.get $count) (i32.const 1))))
      (local.set $from (i32.add (local.get $from) (i32.sub (local.get $count) (i32.const 1))))))
  (loop $next
    (if (local.get $count)
      (then
        (i32.store8 (local.get $to) (i32.load8_u (local.get $from)))
        (local.set $to (i32.add (local.get $to) (local.get $step)))
        (local.set $from (i32.add (local.get $from) (local.get $step)))
        (local.set $count (i32.sub (local.get $count) (i32.const 1)))
        (br $next)))))

(func $fill_bytes (param $to i32) (param $byte i32) (param $count i32)
  (local $bytes v128)
  (local.set $bytes (i8x16.splat (local.get $byte)))
  (loop $next
    (if (i32.ge_u (local.get $count) (i32.const 64))
      (then
        (v128.store (local.get $to) (local.get $bytes))
        (v128.store offset=16 (local.get $to) (local.get $bytes))
        (v128.store offset=32 (local.get $to) (local.get $bytes))
        (v128.store offset=48 (local.get $to) (local.get $bytes))
        (local.set $to (i32.add (local.get $to) (i32.const 64)))
        (local.set $count (i32.sub (local.get $count) (i32.const 64)))
        (br $next))))
  (loop $previous
    (if (i32.ge_u (local.get $count) (i32.const 16))
      (then
        (local.set $count (i32.sub (local.get $count) (i32.const 16)))
        (v128.store (i32.add (local.get $to) (local.get $count)) (local.get $bytes))
        (br $previous))))
  (loop $previous
    (if (local.get $count)
      (then
        (local.set $count (i32.sub (local.get $count) (i32.const 1)))
        (i32.store8 (i32.add (local.get $to) (local.get $count)) (local.get $byte))
        (br $previous)))))
