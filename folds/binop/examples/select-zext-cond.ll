; The extended condition is one on the true arm and zero on the false arm.
define i32 @select_zext_cond(i1 %c) {
  %s = select i1 %c, i32 40, i32 7
  %e = zext i1 %c to i32
  %r = add i32 %s, %e
  ret i32 %r
}

; The extended condition is minus one on the true arm, and the no-wrap flag may stay on each arm.
define i32 @select_sext_cond(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = sext i1 %c to i32
  %r = sub nsw i32 %s, %e
  ret i32 %r
}

; The extension of the negated condition is non-zero on the false arm only.
define i64 @select_not_cond(i1 %c, i64 %t) {
  %s = select i1 %c, i64 %t, i64 13
  %n = xor i1 %c, true
  %e = sext i1 %n to i64
  %r = mul i64 %s, %e
  ret i64 %r
}

; With the extension on the left of a subtraction, the constants stay on the left in both arms.
define i32 @select_cond_swapped(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = sub i32 %e, %s
  ret i32 %r
}

; A false condition would divide by zero, so only the true arm divided by one remains.
define i32 @select_cond_div(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = udiv i32 %s, %e
  ret i32 %r
}

; The converted condition is 1.0 on the true arm and 0.0 on the false arm.
define float @select_cond_fp(i1 %c) {
  %s = select i1 %c, float 6.5, float -3.25
  %e = uitofp i1 %c to float
  %r = fadd float %s, %e
  ret float %r
}

; A call that is safe to speculate folds into the arms like a binary operator.
define i32 @select_cond_any_op(i1 %c, i32 %f) {
  %s = select i1 %c, i32 -20, i32 %f
  %e = sext i1 %c to i32
  %r = call i32 @llvm.smax.i32(i32 %s, i32 %e)
  ret i32 %r
}
