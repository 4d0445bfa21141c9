; DEFINE: %{fold} = vector.select-shuffle
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted_halves_fit_one_register(
; CHECK-NEXT: %1 = shufflevector <8 x i32> %p, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: %2 = shufflevector <8 x i32> %q, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: %3 = shl <4 x i32> %1, %2
; CHECK-NEXT: %4 = shufflevector <8 x i32> %q, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
; CHECK-NEXT: %5 = shufflevector <8 x i32> %p, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
; CHECK-NEXT: %6 = lshr <4 x i32> %4, %5
; CHECK-NEXT: %r = shufflevector <4 x i32> %3, <4 x i32> %6, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
; CHECK-NEXT: ret <8 x i32> %r
define <8 x i32> @commuted_halves_fit_one_register(<8 x i32> %p, <8 x i32> %q) {
  %a = shl <8 x i32> %p, %q
  %b = lshr <8 x i32> %q, %p
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15>
  ret <8 x i32> %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %1 = shufflevector <4 x i32> %p, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 poison, i32 poison>
; CHECK-NEXT: %2 = shufflevector <4 x i32> %q, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 poison, i32 poison>
; CHECK-NEXT: %3 = add nsw <4 x i32> %1, %2
; CHECK-NEXT: %4 = shufflevector <4 x i32> %p, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: %5 = shufflevector <4 x i32> %q, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: %6 = sub <4 x i32> %4, %5
; CHECK-NEXT: %s = shufflevector <4 x i32> %6, <4 x i32> %3, <2 x i32> <i32 0, i32 4>
; CHECK-NEXT: store <2 x i32> %s, ptr %out, align 8
; CHECK-NEXT: %r = shufflevector <4 x i32> %6, <4 x i32> %3, <4 x i32> <i32 4, i32 0, i32 5, i32 poison>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use(<4 x i32> %p, <4 x i32> %q, ptr %out) {
  %a = add nsw <4 x i32> %p, %q
  %b = sub <4 x i32> %p, %q
  %s = shufflevector <4 x i32> %b, <4 x i32> %a, <2 x i32> <i32 1, i32 4>
  store <2 x i32> %s, ptr %out
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 poison>
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @other_user(<4 x i32> %p, <4 x i32> %q, ptr %out) {
  %a = add <4 x i32> %p, %q
  store <4 x i32> %a, ptr %out
  %b = sub <4 x i32> %p, %q
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}

define <4 x i32> @different_operands(<4 x i32> %p, <4 x i32> %q, <4 x i32> %z) {
  %a = add <4 x i32> %p, %q
  %b = sub <4 x i32> %p, %z
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}

define <4 x i32> @division(<4 x i32> %p, <4 x i32> %q) {
  %a = add <4 x i32> %p, %q
  %b = udiv <4 x i32> %p, %q
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}

define <4 x i32> @every_lane_is_wanted(<2 x i32> %p, <2 x i32> %q) {
  %a = add <2 x i32> %p, %q
  %b = sub <2 x i32> %p, %q
  %r = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i32> %r
}
