; expect: refuted
; The predecessor converts the number where the original reinterpreted its bits.

define float @src(i1 %c, i32 %x) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i32 [ %x, %side ], [ 0, %entry ]
  %r = bitcast i32 %p to float
  ret float %r
}

define float @tgt(i1 %c, i32 %x) {
entry:
  br i1 %c, label %side, label %join
side:
  %w = sitofp i32 %x to float
  br label %join
join:
  %r = phi float [ %w, %side ], [ 0.0, %entry ]
  ret float %r
}
