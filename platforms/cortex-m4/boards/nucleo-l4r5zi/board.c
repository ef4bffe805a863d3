/* STM32L4R5: LPUART1 on PG7 (transmit) and PG8 (receive), which the ST-LINK carries over USB. It
 * runs on the 16 MHz internal oscillator; flash needs no wait states up to 20 MHz (RM0432). */
#include "board.h"

#include <libopencm3/cm3/nvic.h>
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/usart.h>

#define HSI16_HZ 16000000u
/* The pinned libopencm3 does not know that a low-power UART divides in 256ths. */
#define LPUART_DIVISOR ((256ull * HSI16_HZ + BOARD_BAUD / 2) / BOARD_BAUD)

board_setup board_start(void) {
    flash_set_ws(FLASH_ACR_LATENCY_0WS);
    flash_prefetch_enable();
    rcc_osc_on(RCC_HSI16);
    rcc_wait_for_osc_ready(RCC_HSI16);
    rcc_set_sysclk_source(RCC_CFGR_SW_HSI16);
    rcc_wait_for_sysclk_status(RCC_HSI16);
    rcc_ahb_frequency = rcc_apb1_frequency = rcc_apb2_frequency = HSI16_HZ;

    rcc_periph_clock_enable(RCC_PWR);
    rcc_periph_clock_enable(RCC_GPIOG);
    rcc_periph_clock_enable(RCC_LPUART1);
    PWR_CR2 |= PWR_CR2_IOSV; /* port G has a supply of its own */
    gpio_set_af(GPIOG, GPIO_AF8, GPIO7 | GPIO8);
    gpio_mode_setup(GPIOG, GPIO_MODE_AF, GPIO_PUPD_PULLUP, GPIO7 | GPIO8);
    return (board_setup){.usart = LPUART1,
                         .interrupt = NVIC_LPUART1_IRQ,
                         .clock_hz = HSI16_HZ,
                         .wait_states = FLASH_ACR & FLASH_ACR_LATENCY_MASK,
                         .divisor = LPUART_DIVISOR};
}
