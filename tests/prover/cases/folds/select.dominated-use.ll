; expect: proved
; The constant arm fails the test, so past the passing edge the select is its other arm.

define i32 @src(i1 %c, i32 %val) {
entry:
  %s = select i1 %c, i32 %val, i32 12
  %big = icmp sgt i32 %s, 90
  br i1 %big, label %use, label %skip
use:
  %r = xor i32 %s, 21
  ret i32 %r
skip:
  ret i32 0
}

define i32 @tgt(i1 %c, i32 %val) {
entry:
  %s = select i1 %c, i32 %val, i32 12
  %big = icmp sgt i32 %s, 90
  br i1 %big, label %use, label %skip
use:
  %r = xor i32 %val, 21
  ret i32 %r
skip:
  ret i32 0
}
